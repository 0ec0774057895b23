"""Prints each HOST:PORT that takes a connection."""

import socket
import sys

for place in sys.argv[1:]:
    host, port = place.split(":")
    with socket.socket() as line:
        line.settimeout(5)
        if line.connect_ex((host, int(port))) == 0:
            print(place)
