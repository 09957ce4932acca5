# Additions to electron-builder's stock installer, through its macros.

# Messages that it has only in English.
# 1058 is Ukrainian, 1049 Russian, 1031 German.
!macro customHeader
  !pragma warning push
  # Each line replaces the English fallback on purpose, which NSIS reports as warning 6030.
  !pragma warning disable 6030
  LangString win7Required 1058 "Потрібна новіша версія Windows"
  LangString x64WinRequired 1058 "Потрібна 64-розрядна Windows"
  LangString installing 1058 "Триває встановлення, зачекайте…"
  LangString areYouSureToUninstall 1058 "Видалити ${PRODUCT_NAME}?"
  LangString appClosing 1058 "Закриття ${PRODUCT_NAME}…"
  LangString appClosing 1049 "Закрытие ${PRODUCT_NAME}…"
  LangString appClosing 1031 "${PRODUCT_NAME} wird beendet…"
  !pragma warning pop
!macroend

# It keeps a whole copy of itself for an updater, and Fifteen has none.
!macro removeInstallerCopy
  RMDir /r "$LOCALAPPDATA\fifteen-updater"
!macroend

!macro customInstall
  !insertmacro removeInstallerCopy
!macroend

!macro customUnInstall
  !insertmacro removeInstallerCopy
  # Electron writes this key at the first notification.
  DeleteRegKey HKCU "Software\Classes\CLSID\{6f1b5c2e-8d47-4a93-b015-3c7e9a2d4f15}"
!macroend
