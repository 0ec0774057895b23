"""Where the games and the config live when the command line does not say."""

from pathlib import Path

NAME = "kotatsu-companion"
ROOT = Path("/")


def is_appliance(root: Path = ROOT) -> bool:
    """Whether the installer has been here. The unit decides, as games and config outlive an uninstall."""
    return (root / f"etc/systemd/system/{NAME}.service").exists()


def default_data_dir(root: Path = ROOT) -> Path:
    if is_appliance(root):
        return root / "var/lib" / NAME
    import platformdirs

    return platformdirs.user_data_path(NAME, appauthor=False)


def default_config_file(root: Path = ROOT) -> Path | None:
    """The config file, or None if nobody has written one."""
    if is_appliance(root):
        folder = root / "etc" / NAME
    else:
        import platformdirs

        folder = platformdirs.user_config_path(NAME, appauthor=False)
    file = folder / "config.toml"
    return file if file.exists() else None
