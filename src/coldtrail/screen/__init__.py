"""The GM screen: a local web page over the same case and play log as the commands."""
