#!/usr/bin/env bash
# Windows Python under Wine, for a Debian machine and its root user.
#
#   wine.sh setup              makes or updates it, in $TUTOR_WINE (about 3 GB)
#   wine.sh PROGRAM [ARG...]   runs a Windows program, such as python, in the current folder
#   wine.sh pytest [ARG...]    runs the tests, with the PDF reader that they need
#
# The project and /tmp are on drive Z:, under their own paths. A window needs a DISPLAY.
# With TUTOR_WITHOUT_PYTHON=1 the program finds neither Python nor its libraries, as on a school's computer.
set -euo pipefail
project=$(realpath "$(dirname "$0")/..")
root=$(realpath -m "${TUTOR_WINE:-/var/tmp/logic-tutor-wine}")

# Debian 13, for Wine 10: Debian 12's Wine 8 aborts in Qt's plugin for Windows.
make_debian() {
    [ ! -e "$root/has-wine" ] || return 0
    export DEBIAN_FRONTEND=noninteractive
    command -v debootstrap >/dev/null || apt-get install -y -qq debootstrap >/dev/null
    local system=$root/debian
    rm -rf "$system"
    debootstrap --variant=minbase trixie "$system" >/dev/null
    cp /etc/hosts /etc/resolv.conf "$system/etc/"
    chroot "$system" apt-get install -y -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io \
        wine wine64 fonts-wine libfontconfig1 libfreetype6 libxcomposite1 libxcursor1 libxi6 libxrandr2 libxrender1 >/dev/null
    mkdir "$system/py"
    touch "$root/has-wine"
}

# Qt 6.8, since later ones want icuuc.dll, which Windows has and Wine lacks.
# pip reads markers as if for Linux, so the packages that only Windows needs are named here.
wheels() {
    python3 - "$project/pyproject.toml" <<'END'
import pathlib, sys, tomllib

project = tomllib.loads(pathlib.Path(sys.argv[1]).read_text("utf-8"))["project"]
extras = project["optional-dependencies"]
needed = [one for one in project["dependencies"] + extras["test"] + extras["bundle"] if "!= 'win32'" not in one]
print(*needed, "PySide6-Essentials<6.9", "PySide6-Addons<6.9", "colorama", "tzdata", "pefile", "pywin32-ctypes", sep="\n")
END
}

make_python() {
    wheels >"$root/wheels.new"
    ! cmp --silent "$root/wheels.new" "$root/wheels" || return 0
    rm -rf "$root/py"
    micromamba create --yes --quiet --prefix "$root/py" --platform win-64 --channel conda-forge python=3.11
    python3 -m pip install --quiet --quiet --disable-pip-version-check --no-warn-conflicts --upgrade --no-compile \
        --only-binary=:all: --platform win_amd64 --python-version 3.11 \
        --target "$root/py/Lib/site-packages" --requirement "$root/wheels.new"
    mv "$root/wheels.new" "$root/wheels"
}

# Apart from Python, so that none of it gets into the bundle.
make_pdf_reader() {
    [ -e "$root/py/poppler/Library/bin/pdftotext.exe" ] ||
        micromamba create --yes --quiet --prefix "$root/py/poppler" --platform win-64 --channel conda-forge poppler
}

# The project runs from its own folder, so only its version is installed. The bundle ships the licences.
describe() {
    python3 - "$project/pyproject.toml" "$root/py" <<'END'
import json, pathlib, shutil, sys, tomllib

version, home = tomllib.loads(pathlib.Path(sys.argv[1]).read_text("utf-8"))["project"]["version"], pathlib.Path(sys.argv[2])
for old in home.glob("Lib/site-packages/logic_tutor-*"):
    shutil.rmtree(old)
(record := home / f"Lib/site-packages/logic_tutor-{version}.dist-info").mkdir()
(record / "METADATA").write_text(f"Metadata-Version: 2.1\nName: logic-tutor\nVersion: {version}\n")
for package in (json.loads(one.read_bytes()) for one in home.glob("conda-meta/*.json")):
    if (licences := pathlib.Path(package["extracted_package_dir"], "info/licenses")).is_dir():
        shutil.copytree(licences, home / "licences" / package["name"], dirs_exist_ok=True)
END
}

# The mounts have a namespace of their own, and end with it. Python under Wine can write to a pipe, but not to a file.
run() {
    [ -p /dev/stdin ] || exec </dev/null
    unshare --mount bash -ec '
        system=$1/debian project=$2 here=$3
        mount -t proc proc "$system/proc"
        mount --rbind /dev "$system/dev"
        mount --bind "$1/py" "$system/py"
        for folder in /tmp "$project" "$here"; do
            mkdir -p "$system$folder"
            mount --bind "$folder" "$system$folder"
        done
        shift 3
        python="Z:\\py;Z:\\py\\Library\\bin${more_programs:-}"
        [ -z "${TUTOR_WITHOUT_PYTHON:-}" ] || python=
        exec chroot "$system" env --chdir="$here" --unset=PYTHONDONTWRITEBYTECODE HOME=/root LC_ALL=C.UTF-8 \
            PYTHONPATH="Z:$project" PYTHONPYCACHEPREFIX="C:\\pycache" XDG_RUNTIME_DIR=/tmp WINEDEBUG=-all \
            WINEDLLOVERRIDES="mscoree,mshtml=" WINEPATH="$python" wine "$@"
    ' - "$root" "$project" "$PWD" "$@" 2> >(cat >&2) | cat
}

if [ "${1:-}" = setup ]; then
    [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null && command -v micromamba >/dev/null || {
        echo "Wine is set up by root, on Debian, with micromamba." >&2
        exit 2
    }
    mkdir -p "$root"
    make_python &
    make_debian
    wait $!
    describe
    # As in the schools. The tests of local days need clocks that change.
    cp --remove-destination "$root/py/Lib/site-packages/tzdata/zoneinfo/Europe/Rome" "$root/debian/etc/localtime"
    run python -c pass >/dev/null # the first run makes Wine's own files
elif [ "${1:-}" = pytest ]; then
    make_pdf_reader
    more_programs=';Z:\py\poppler\Library\bin' run python -m "$@" -p no:cacheprovider
else
    run "$@"
fi
