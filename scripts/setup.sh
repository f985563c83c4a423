# shellcheck shell=sh disable=SC2086
# The set-up that scripts/run and scripts/test share. They set $root, then source this file.
# Nothing here reads standard input or writes to standard output: both belong to the game.

venv=${root:?}/.venv
PYTHONS="python3.13 python3.12 python3.11 python3 python3.14 python" # those with all wheels first

say() { printf '%s\n' "$*" >&2; }
fail() { say "$@"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }
have_library() { PATH=$PATH:/sbin:/usr/sbin ldconfig -p 2>/dev/null | grep -q "$1"; }

# Is a need met?
met() {
    case $1 in
    python) find_python >/dev/null ;;
    portaudio) have_library 'libportaudio\.so' ;;
    atomic) have_library 'libatomic\.so' ;;
    espeak) have_library 'libespeak-ng\.so' && have espeak-ng ;;
    alsa-pulse) find /usr/lib /usr/lib64 -maxdepth 3 -name 'libasound_module_pcm_pulse.so' \
        2>/dev/null | grep -q . ;;
    chromium) have chromium || have chromium-browser ;;
    *) have "$1" ;;
    esac
}

# What a package manager calls a need.
package() {
    case $1:$2 in
    apt-get:python) echo python3 python3-venv ;;
    dnf:python) echo python3 ;;
    brew:python) echo python@3.13 ;;
    apt-get:portaudio) echo libportaudio2 ;;
    apt-get:atomic) echo libatomic1 ;;
    dnf:atomic) echo libatomic ;;
    pacman:atomic) echo gcc-libs ;;
    *:espeak) echo espeak-ng ;;
    apt-get:paplay | dnf:paplay) echo pulseaudio-utils ;;
    pacman:paplay) echo libpulse ;;
    brew:paplay) echo pulseaudio ;;
    apt-get:alsa-pulse) echo libasound2-plugins ;;
    dnf:alsa-pulse) echo alsa-plugins-pulseaudio ;;
    *:alsa-pulse) echo alsa-plugins ;;
    apt-get:jackd) echo jackd2 ;;
    dnf:jackd) echo jack-audio-connection-kit alsa-plugins-jack ;;
    pacman:jackd) echo jack2 ;;
    brew:npm) echo node ;;
    *) echo "$2" ;;
    esac
}

# Meets the needs that it is given; where it cannot, prints the command that would, and fails.
provide() {
    missing=
    for need; do met "$need" || missing="$missing $need"; done
    [ -n "$missing" ] || return 0
    for manager in apt-get dnf pacman brew none; do have $manager && break; done
    packages=
    for need in $missing; do packages="$packages $(package $manager "$need")"; done
    case $manager in
    apt-get | dnf) install="$manager install -y$packages" ;;
    pacman) install="pacman -S --needed --noconfirm$packages" ;;
    brew) install="brew install$packages" ;;
    none) say "Install these with your system's package manager:$packages"; return 1 ;;
    esac
    sudo="sudo "
    if [ $manager = brew ] || [ "$(id -u)" = 0 ]; then sudo=; fi
    if [ -z "$sudo" ] || sudo -n true 2>/dev/null; then
        say "Installing$packages."
        as="${sudo:+sudo -n} env DEBIAN_FRONTEND=noninteractive"
        if [ $manager = apt-get ]; then
            $as apt-get update -qq || true # an unrelated source may be down
            $as $install -qq --no-install-recommends -o DPkg::Lock::Timeout=120 && return 0
        else
            $as $install && return 0
        fi
    fi
    say "Some system packages are missing. To install them, run:"
    say "    $sudo$install"
    return 1
}

# macOS has a voice of its own, and sounddevice brings PortAudio there.
provide_sound() { [ "$(uname)" != Linux ] || provide portaudio espeak atomic; }

find_python() {
    for python in "${PYTHON:-}" $PYTHONS; do
        "$python" -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null &&
            echo "$python" && return 0
    done
    return 1
}

# An environment holds its own path, so a checkout that has moved is out of date too.
stamp() { { echo "$root"; cat "$root/pyproject.toml"; } | cksum; }
is_set_up() { [ -x "$venv/bin/python" ] && [ "$(cat "$venv/$1.stamp" 2>/dev/null)" = "$(stamp)" ]; }

pip_install() {
    (cd "$root" && "$venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@")
}

# set_up NAME [EXTRAS]: the environment, with voicehost in it. The stamp comes last, so that a
# set-up that was interrupted is taken up again.
set_up() (
    mkdir -p "$root/.cache" || fail "Set-up cannot write in $root: clone it to a folder of your own."
    exec 9>"$root/.cache/setup.lock"
    if have flock; then flock 9; fi
    is_set_up "$1" && return 0
    say "Setting voicehost up in $venv. Later starts skip this."
    if [ "$(cat "$venv/checkout" 2>/dev/null)" != "$root" ] || ! "$venv/bin/python" -c ''; then
        provide python || true
        python=$(find_python) ||
            fail "voicehost needs Python 3.11 or newer, with venv. Install it, or set PYTHON to it."
        "$python" -m venv --clear "$venv" || fail "Python could not make $venv."
        echo "$root" >"$venv/checkout"
    fi
    pip_install --prefer-binary --editable ".${2:-}" ||
        fail "pip could not install voicehost. Check the network, then run this again."
    stamp >"$venv/$1.stamp"
)

# provide_voice ARGUMENT...: Piper, where the system's own voice is eSpeak. It never fails. What
# came of it is kept in voice.outcome: "installed" and "declined" stand, "failed" for a day.
provide_voice() {
    case "$(uname)" in Darwin | MINGW* | MSYS* | CYGWIN*) return 0 ;; esac
    case " $* " in
    *" --voice pyttsx3 "* | *" --voice=pyttsx3 "*) wanted=pyttsx3 ;;
    *" --voice piper "* | *" --voice=piper "*) wanted=piper ;;
    *) wanted=${VOICEHOST_VOICE:-} ;;
    esac
    outcome=$venv/voice.outcome
    case "$(cat "$outcome" 2>/dev/null):$wanted" in
    installed:* | declined: | declined:pyttsx3) return 0 ;;
    *:pyttsx3) echo declined >"$outcome" || true; return 0 ;;
    failed:) [ -n "$(find "$outcome" -mtime +0)" ] || return 0 ;;
    esac
    case "$(printf %s "${VOICEHOST_OFFLINE:-}" | tr '[:upper:]' '[:lower:]')" in
    "" | 0 | false | no) set_up_voice || true ;;
    esac
}

set_up_voice() (
    exec 9>"$root/.cache/setup.lock"
    if have flock; then flock 9; fi
    [ "$(cat "$outcome" 2>/dev/null)" != installed ] || return 0
    say "Downloading a natural voice, once: Piper (GPL-3.0, from PyPI, about 50 MB) and its voice"
    say "ljspeech (made from public-domain recordings, from Hugging Face, 64 MB)."
    say "To keep the system's robot voice, press Ctrl-C and start again with --voice pyttsx3."
    if ! pip_install --retries 1 --only-binary piper-tts,onnxruntime --editable ".[piper]"; then
        say "Piper could not be installed, so the host will use eSpeak. To try again: --voice piper"
        echo failed >"$outcome"
        return 0
    fi
    "$venv/bin/python" -P -m voicehost.tts.piper_voices ||
        say "The host will fetch the voice when it can, and use eSpeak until then."
    echo installed >"$outcome"
)
