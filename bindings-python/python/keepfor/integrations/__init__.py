"""Adapters for agent frameworks. Each module needs the extra of its name, such as `keepfor[langgraph]`."""
