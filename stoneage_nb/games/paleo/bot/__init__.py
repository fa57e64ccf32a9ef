"""The basic bot: a teammate that prices every option from its data."""
