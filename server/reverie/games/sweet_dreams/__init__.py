"""Sweet Dreams. `game.SweetDreams` is the way in."""
