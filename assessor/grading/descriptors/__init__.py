"""What can be measured in a piece. `catalogue` lists it all; the other modules each hold one family."""
