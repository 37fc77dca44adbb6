privacy-seat-left = A player has left and deleted their data. { $seat } plays on in their place.
