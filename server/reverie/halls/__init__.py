"""Many tables behind one code.

A hall is a room in which nothing is played: its log has the door, the pupils, and who sits where. Each table
is an ordinary room, which any node brings into line with that log.
"""
