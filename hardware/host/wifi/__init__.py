"""The appliance's Wi-Fi. The app (`client`) asks a unit that runs as root (`helper`): see docs/wifi.md."""
