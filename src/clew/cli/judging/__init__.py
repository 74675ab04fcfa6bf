"""What the three judges have in common, and the judges of hops and of the elevator."""
