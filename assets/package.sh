#!/usr/bin/env bash
# Builds packages and their checksums into target/dist/: for Linux a tarball and a Debian package, and for Windows an
# installer and a zip.
#
#     assets/package.sh [TARGET]...    by default, each of the targets below that rustup has added
set -euo pipefail
cd "$(dirname "$0")/.."
umask 022

known=(x86_64-unknown-linux-gnu aarch64-unknown-linux-gnu x86_64-pc-windows-gnu)
oldest_glibc=2.17
name=boardgames-tui
version=$(sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
maintainer="${DEBFULLNAME:-The $name developers} <${DEBEMAIL:-developers@$name.invalid}>"
export SOURCE_DATE_EPOCH=${SOURCE_DATE_EPOCH:-$(git log -1 --format=%ct 2>/dev/null || date +%s)}
dist=$PWD/target/dist

fail() {
    echo "package.sh: $1" >&2
    exit 1
}

# needs COMMAND:PACKAGE...
needs() {
    local need missing=()
    for need; do command -v "${need%:*}" >/dev/null || missing+=("${need#*:}"); done
    ((${#missing[@]} == 0)) || fail "$target needs these packages, or their equivalents: ${missing[*]}"
}

# build FLAG...: compiles for $target, with these flags for rustc.
build() {
    local sources flags=("$@")
    cargo fetch --locked --quiet
    # Panic messages name source files, and must not name the builder's folders.
    for sources in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*/ "$(rustc --print sysroot)/"; do
        flags+=("--remap-path-prefix=$sources=crates/")
    done
    CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}") \
        cargo build --release --locked --target "$target" --target-dir "$work"
}

# documents FOLDER
documents() {
    install -D -m 644 -t "$1" CHANGELOG.md LICENSE
    # The pictures are not shipped, so neither are the lines that show them.
    grep -v '^!\[\|^<img' README.md | cat -s >"$1/README.md"
    install -D -m 644 -t "$1/docs" docs/*.md
    python3 packaging/notices.py "$target" >"$1/THIRD-PARTY-NOTICES"
}

linux() {
    needs cargo:cargo python3:python3 gzip:gzip tar:tar dpkg-deb:dpkg micromamba:micromamba
    local machine=${target%%-*} tree=$stage/$name-$version-$target
    local platform=linux-${machine/x86_/} gcc=$PWD/$work/gcc

    # A binary asks for the glibc that it was linked with, so it is linked with conda-forge's old one.
    if [[ ! -d $gcc ]]; then
        micromamba create --yes --quiet --prefix "$gcc" --channel conda-forge \
            "gcc_impl_$platform" "sysroot_$platform=$oldest_glibc"
    fi
    # This file would have the binary look for libraries in the builder's folder.
    rm -f "$gcc"/lib/gcc/*/*/specs
    build "-Clinker=$gcc/bin/$machine-conda-linux-gnu-gcc"

    install -D -m 755 "$work/$target/release/$name" "$tree/bin/$name"
    completion() { cargo run --quiet --locked -- completions "$1" | install -D -m 644 /dev/stdin "$tree/share/$2"; }
    completion bash "bash-completion/completions/$name"
    completion zsh "zsh/site-functions/_$name"
    completion fish "fish/vendor_completions.d/$name.fish"
    mkdir -p "$tree/share/man/man1"
    cargo run --quiet --locked --example man -- "$tree/share/man/man1"
    gzip -9n "$tree"/share/man/man1/*.1
    documents "$tree/share/doc/$name"
    # It holds files only. Unpacking a folder would replace a link of that name in the user's home, or reset its mode.
    (cd "$stage" && find "${tree##*/}" -type f | LC_ALL=C sort |
        tar --owner=0 --group=0 --mtime="@$SOURCE_DATE_EPOCH" -c -T -) | gzip -9n >"$dist/${tree##*/}.tar.gz"
    debian "$tree"
}

# debian TREE: the tarball's tree is the package's /usr, but for a few names and places.
debian() {
    local root=$stage/deb architecture=amd64
    local docs=$root/usr/share/doc/$name
    [[ $target == x86_64-* ]] || architecture=arm64
    mkdir -p "$root/DEBIAN"
    cp -r "$1" "$root/usr"
    mv "$root/usr/share/zsh/site-functions" "$root/usr/share/zsh/vendor-completions"
    rm "$docs/LICENSE" "$docs/THIRD-PARTY-NOTICES"
    { cat LICENSE && echo && python3 packaging/notices.py --debian "$target"; } >"$docs/copyright"
    printf '%s (%s) unstable; urgency=medium\n\n  * See CHANGELOG.md.\n\n -- %s  %s\n' \
        "$name" "$version" "$maintainer" "$(date -u -R -d "@$SOURCE_DATE_EPOCH")" | gzip -9n >"$docs/changelog.gz"

    # Not in the games section: that would put it in /usr/games, which is not on every PATH.
    cat >"$root/DEBIAN/control" <<CONTROL
Package: $name
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk "$root/usr" | cut -f 1)
Depends: libc6 (>= $oldest_glibc), libgcc-s1 | libgcc1
Section: misc
Priority: optional
Description: Mancala and peg solitaire in the terminal
 Play Mancala against the computer or a friend, on a cross or as Kalah, Oware,
 Toguz and more, and peg solitaire on eight boards or any that you draw.
 A coach knows the exact answer, reviews your games and sets puzzles.
CONTROL
    (cd "$root" && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
    dpkg-deb --root-owner-group -Zxz --build "$root" "$dist" >/dev/null
}

windows() {
    needs cargo:cargo python3:python3 zip:zip wixl:wixl msibuild:msitools \
        x86_64-w64-mingw32-gcc:gcc-mingw-w64-x86-64-win32
    local tree=$stage/$name-$version-$target
    local msi=$dist/${tree##*/}.msi

    echo '1 ICON "packaging/icon.ico"' | x86_64-w64-mingw32-windres -o "$work/icon.o"
    build "-Clink-arg=$PWD/$work/icon.o"
    documents "$tree"
    {
        printf '\n%s\n' "The Windows program also holds the start-up code of mingw-w64:"
        sed -n '/^Copyright:/,/^$/{p; /^$/q}' /usr/share/doc/mingw-w64-common/copyright
    } >>"$tree/THIRD-PARTY-NOTICES"
    # Windows opens a file by its extension.
    for file in LICENSE THIRD-PARTY-NOTICES; do mv "$tree/$file" "$tree/$file.txt"; done
    find "$tree" -type f | sort | wixl-heat --win64 --prefix "$tree/" --var var.Tree \
        --directory-ref INSTALLDIR --component-group Documents >"$stage/documents.wxs"
    cp "$work/$target/release/$name.exe" "$tree"

    wixl --arch x64 -D "Version=$version" -D "Tree=$tree" -D Win64=yes -o "$msi" packaging/installer.wxs "$stage/documents.wxs"
    # wixl cannot add a folder to the PATH, so the installer's tables are told directly.
    msibuild "$msi" \
        -q "CREATE TABLE Environment (Environment CHAR(72) NOT NULL, Name CHAR(255) NOT NULL, Value CHAR(255), Component_ CHAR(72) NOT NULL PRIMARY KEY Environment)" \
        -q "INSERT INTO Environment (Environment, Name, Value, Component_) VALUES ('Path', '=-*PATH', '[~];[INSTALLDIR]', 'Program')" \
        -q "INSERT INTO InstallExecuteSequence (Action, Sequence) VALUES ('RemoveEnvironmentStrings', 3300)" \
        -q "INSERT INTO InstallExecuteSequence (Action, Sequence) VALUES ('WriteEnvironmentStrings', 5200)"
    # It ignores AllowSameVersionUpgrades too. Without the flag 512, "up to and including this version", a rebuilt
    # installer would install a second copy.
    local upgrade_code
    upgrade_code=$(sed -n 's/.*UpgradeCode="\([^"]*\)".*/{\1}/p' packaging/installer.wxs)
    msibuild "$msi" \
        -q "DELETE FROM Upgrade WHERE ActionProperty = 'WIX_UPGRADE_DETECTED'" \
        -q "INSERT INTO Upgrade (UpgradeCode, VersionMax, Attributes, ActionProperty) VALUES ('$upgrade_code', '$version', 513, 'WIX_UPGRADE_DETECTED')"
    (cd "$stage" && zip -q -r -X -9 - "${tree##*/}") >"$dist/${tree##*/}.zip"
}

targets=("$@")
if (($# == 0)); then
    for target in "${known[@]}"; do
        if [[ -d $(rustc --print sysroot)/lib/rustlib/$target ]]; then
            targets+=("$target")
        else
            echo "Passing over $target, which needs: rustup target add $target" >&2
        fi
    done
fi
mkdir -p "$dist"
find "$dist" -type f ! -name "*[-_]${version}[-_]*" -delete
for target in "${targets[@]}"; do
    [[ " ${known[*]} " == *" $target "* ]] || fail "$target is not one of: ${known[*]}"
    work=target/packaging/$target
    stage=$work/stage
    rm -rf "$stage"
    mkdir -p "$stage"
    if [[ $target == *windows* ]]; then windows; else linux; fi
done
(cd "$dist" && sha256sum -- "$name"* >SHA256SUMS && ls -1 "$PWD"/*)
