#!/bin/bash
# Gives the machine three virtual radios. Its own is wlan0; a phone's and a router's go to namespaces of their own.
set -euo pipefail
modprobe mac80211_hwsim radios=3
ip netns add phone
ip netns add home
iw phy phy1 set netns name phone
iw phy phy2 set netns name home
