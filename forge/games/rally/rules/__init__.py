"""The rally's rules, compiled. They know no bot: where a driver must decide, they ask."""
