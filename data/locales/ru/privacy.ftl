# Model-written translation.

privacy-seat-left = Один из игроков ушёл и удалил свои данные. Вместо него играет { $seat }.
