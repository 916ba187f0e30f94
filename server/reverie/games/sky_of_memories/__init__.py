"""Sky of Memories: boats cross a sky of hidden holes to gather the six pieces of a picture."""
