"""Everything on screen: the table, the inspector, charts and art."""
