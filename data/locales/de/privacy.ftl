# Model-written translation.

privacy-seat-left = Jemand ist gegangen und hat die eigenen Daten gelöscht. { $seat } spielt auf diesem Platz weiter.
