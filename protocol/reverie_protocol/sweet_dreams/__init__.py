"""Sweet Dreams on the wire: its options, cards, actions, views and events."""
