"""Menu → Phones → Wi-Fi: the companion's own network, or joining another."""
