"""What a seat may know, and what can be worked out from that."""
