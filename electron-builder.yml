# The app id and the languages come from the sources that the app itself reads.
extends: file:build/packaging/builder-base.ts

directories:
  buildResources: build
  output: dist

# Every library is bundled, so the package holds no node_modules.
files:
  - out/{main,preload,renderer}/**
  - '!**/*.libraries.json'
  - '!node_modules/**'
extraResources:
  - from: LICENSE
    to: LICENSE.txt
  - from: out/THIRD-PARTY-LICENSES.txt
    to: THIRD-PARTY-LICENSES.txt
npmRebuild: false
# The app never updates itself, so no update feed is written.
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Setting a fuse breaks Electron's own signature, and Apple silicon runs nothing unsigned.
  resetAdHocDarwinSignature: true

win:
  icon: build/icon.ico
  target:
    - target: nsis
      arch: [x64, arm64]
    - target: portable
      arch: [x64]
nsis:
  artifactName: ${productName}-Setup-${version}.${ext}
  include: build/installer.nsh
  oneClick: true
  perMachine: false
  packElevateHelper: false
  differentialPackage: false
  # Windows shows notifications only for an app that has this shortcut.
  createStartMenuShortcut: true
  createDesktopShortcut: false
  uninstallDisplayName: ${productName}
  deleteAppDataOnUninstall: false
portable:
  artifactName: ${productName}-Portable-${version}.${ext}
  # A folder for each run, so that a second start cannot delete the first's files. The option's
  # documentation says `false`, but NsisTarget.js fixes the folder for any value but `true`.
  unpackDirName: true

linux:
  icon: build/icon.png
  executableName: fifteen
  syncDesktopName: true
  category: Game;LogicGame
  artifactName: ${productName}-${version}-linux-${arch}.${ext}
  target: [tar.gz, AppImage]
appImage:
  # The default is --no-sandbox.
  executableArgs: []

mac:
  icon: build/icon.png
  category: public.app-category.puzzle-games
  artifactName: ${productName}-${version}-mac-${arch}.${ext}
  target: dmg
dmg:
  writeUpdateInfo: false
