"""Eight phones and a TV, in a process of their own. Each line in is a tap, and each line out its time."""

import sys
from time import perf_counter, sleep

from bench.simulated_phone import SimulatedPhone

SCREENS = 9


def _settle(phone: SimulatedPhone) -> None:
    while not phone.is_answered():
        sleep(0.005)


def main(link: str, seats: int) -> None:
    phones = [SimulatedPhone(link, "ja" if number % 3 == 2 else "en") for number in range(SCREENS)]
    for seat, phone in enumerate(phones[:seats], 1):
        _settle(phone)
        phone.tap(f"sit{seat}")
        _settle(phone)
    for line in sys.stdin:
        number, control = line.split()
        phone = phones[int(number) - 1]
        sent = perf_counter()  # On Linux it is the same clock in every process.
        phone.tap(control)
        _settle(phone)
        print(sent, flush=True)


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
