# The Debian 12 packages that Gambol needs, and a function that installs them.
# shellcheck shell=bash disable=SC2034

build_packages=(
  g++ cmake ninja-build ccache pkg-config
  libbullet-dev libcli11-dev libepoxy-dev libexpected-dev libfmt-dev libglm-dev libhwy-dev liblua5.4-dev libsdl2-dev
  libstb-dev libtbb-dev libtinygltf-dev libtomlplusplus-dev libxxhash-dev libzstd-dev nlohmann-json3-dev
  libfontconfig-dev libfreetype-dev libfribidi-dev libharfbuzz-dev libimgui-dev libopenal-dev librecast-dev libunibreak-dev
  libmeshoptimizer-dev libogg-dev libvorbis-dev
  fonts-dejavu-core fonts-droid-fallback fonts-noto-color-emoji fonts-open-sans
  libbenchmark-dev libgmock-dev libgtest-dev libirrlicht-dev librapidcheck-dev
  libegl1 libegl-mesa0 libgl1-mesa-dri libglx-mesa0
)
test_packages=(clang-16 dpkg-dev file fontconfig git graphviz locales python3 python3-jsonschema x11-xkb-utils xauth xdotool xvfb)
lint_packages=(clang-format-16 clang-tidy-16 flake8 lua-check mypy shellcheck)

install_missing() {
  if ! command -v dpkg-query >/dev/null; then
    return  # Not Debian. CMake will name whatever it cannot find.
  fi
  local installed package missing=() as_root=()
  installed=$(dpkg-query --show --showformat '${Package} ${db:Status-Status}\n' "$@" 2>/dev/null || true)
  for package in "$@"; do
    grep -qxF "$package installed" <<<"$installed" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  echo "Installing the missing packages: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      exit 1
    fi
    as_root=(sudo)
  fi
  "${as_root[@]}" apt-get update -qq >&2
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null
}
