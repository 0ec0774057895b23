from hardware.host.console import has_keyboard, log_in
from tests.hardware.host.machine import add_input


def test_only_what_can_type_a_name_is_a_keyboard(tmp_path):
    for number, kind in enumerate(("multitouch", "joystick", "power-button")):
        add_input(tmp_path, f"event{number}", kind)
    assert not has_keyboard(tmp_path)
    add_input(tmp_path, "event7", "keyboard")
    assert has_keyboard(tmp_path)


def test_the_app_does_not_wait_for_the_login_that_has_to_stop_it_first(stand_in, tmp_path):
    stand_in("systemctl", f'echo "$@" >"{tmp_path}/asked"')
    assert log_in() is None
    assert (tmp_path / "asked").read_text().endswith(" --no-block start kotatsu-login.service\n")
