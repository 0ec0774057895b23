from hardware.host.paths import default_config_file, default_data_dir
from tests.hardware.host.machine import install_appliance, write


def test_an_appliance_uses_the_kiosks_files_whoever_asks(tmp_path):
    install_appliance(tmp_path)
    assert default_data_dir(tmp_path) == tmp_path / "var/lib/kotatsu-companion"
    assert default_config_file(tmp_path) is None
    config = write(tmp_path, "etc/kotatsu-companion/config.toml")
    assert default_config_file(tmp_path) == config


def test_elsewhere_the_users_own_files_are_used_even_after_an_uninstall(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    write(tmp_path, "etc/kotatsu-companion/config.toml")
    assert default_data_dir(tmp_path) == tmp_path / "data/kotatsu-companion"
    assert default_config_file(tmp_path) is None
    config = write(tmp_path, "config/kotatsu-companion/config.toml")
    assert default_config_file(tmp_path) == config
