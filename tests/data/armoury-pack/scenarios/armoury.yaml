# Empty, for tests that place what they need. Their parts are this pack's own where a figure is
# checked, so that the stock ones can be tuned.
ship: gunship
extends: rules
