#!/usr/bin/env bash
# Builds a Debian package, a tarball and their checksums into target/dist/.
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

missing=()
for need in cargo:cargo python3:python3 gzip:gzip tar:tar sha256sum:coreutils dpkg-deb:dpkg dpkg-shlibdeps:dpkg-dev; do
    command -v "${need%:*}" >/dev/null || missing+=("${need#*:}")
done
if ((${#missing[@]})); then
    echo "package.sh needs these Debian packages, or their equivalents: ${missing[*]}" >&2
    exit 1
fi

name=boardgames-tui
field() { sed -n "s/^$1 = \"\(.*\)\"/\1/p" Cargo.toml | head -n 1; }
version=$(field version)
host=$(rustc -vV | sed -n 's/^host: //p')
maintainer="${DEBFULLNAME:-The $name developers} <${DEBEMAIL:-developers@$name.invalid}>"
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
work=target/packaging
dist=target/dist
rm -rf "$dist" "$work/stage"
mkdir -p "$dist"

# Panic messages name source files, and must not name the builder's folders.
cargo fetch --locked --quiet
remaps=()
for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/; do remaps+=("--remap-path-prefix=$sources=crates/"); done
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${remaps[*]}") cargo build --release --locked --target-dir "$work"
binary=$work/release/$name

# One tree serves both: it is the tarball, and the package's /usr.
tree=$work/stage/$name-$version-$host
docs=share/doc/$name
install -D -m 755 "$binary" "$tree/bin/$name"
completion() { "$binary" completions "$1" | install -D -m 644 /dev/stdin "$tree/share/$2"; }
completion bash "bash-completion/completions/$name"
completion zsh "zsh/site-functions/_$name"
completion fish "fish/vendor_completions.d/$name.fish"
mkdir -p "$tree/share/man/man1"
cargo run --quiet --locked --example man -- "$tree/share/man/man1"
gzip -9n "$tree"/share/man/man1/*.1
install -D -m 644 -t "$tree/$docs" README.md CHANGELOG.md LICENSE
install -D -m 644 -t "$tree/$docs/docs" docs/*.md
python3 assets/notices.py "$host" >"$tree/$docs/THIRD-PARTY-NOTICES"
tar -C "$work/stage" --sort=name --owner=0 --group=0 --mtime="@$SOURCE_DATE_EPOCH" -c "${tree##*/}" | gzip -9n >"$dist/${tree##*/}.tar.gz"

# Debian has its own names and places for a few of those files.
root=$work/stage/deb
mkdir -p "$root/DEBIAN" "$work/stage/debian"
cp -r "$tree" "$root/usr"
mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
mv "$root/usr/$docs/LICENSE" "$root/usr/$docs/copyright"
printf '\nThe libraries built into the program are listed, with their licences, in THIRD-PARTY-NOTICES.\n' >>"$root/usr/$docs/copyright"
printf '%s (%s) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- %s  %s\n' \
    "$name" "$version" "$maintainer" "$(date -u -R -d "@$SOURCE_DATE_EPOCH")" | gzip -9n >"$root/usr/$docs/changelog.gz"

touch "$work/stage/debian/control"
depends=$(cd "$work/stage" && dpkg-shlibdeps -O "deb/usr/bin/$name" | sed 's/^shlibs:Depends=//')
# Not in the games section: that would put it in /usr/games, which is not on every PATH.
cat >"$root/DEBIAN/control" <<CONTROL
Package: $name
Version: $version
Architecture: $(dpkg --print-architecture)
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: $depends
Section: misc
Priority: optional
Description: Mancala and peg solitaire in the terminal
 Play Mancala against the computer or a friend, on a cross or the two-row
 Kalah board, and peg solitaire on two triangles or the English cross. A coach
 knows the exact answer, and every move is saved.
CONTROL
(cd "$root" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group -Zxz --build "$root" "$dist" >/dev/null

(cd "$dist" && sha256sum -- *.deb *.tar.gz >SHA256SUMS)
ls -1 "$dist"/*
