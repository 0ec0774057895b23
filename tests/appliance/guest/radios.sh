#!/bin/bash
# Gives the machine three virtual radios. Its own is wlan0; a phone's and a router's go to namespaces of their own.
set -euo pipefail
modprobe mac80211_hwsim radios=3
number=0
for place in phone home; do
    ip netns add $place
    iw phy "$(cat /sys/class/net/wlan$((++number))/phy80211/name)" set netns name $place
done
