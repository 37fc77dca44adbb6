# Model-written translation.

privacy-seat-left = Alguien dejó la mesa y borró sus datos. { $seat } sigue jugando en su lugar.
