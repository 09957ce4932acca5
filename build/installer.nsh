# Additions to electron-builder's stock installer, through its macros.

# These messages are wrong for Fifteen, or exist only in English.
# 1033 is English, 1031 German, 1049 Russian and 1058 Ukrainian.
!macro customHeader
  !pragma warning push
  # Each line replaces a stock message on purpose, which NSIS reports as warning 6030.
  !pragma warning disable 6030
  # The stock installer shows this one to Vista and older, before customInit runs.
  LangString win7Required 1033 "${PRODUCT_NAME} needs Windows 10 or 11, 64-bit. It cannot be installed on this computer."
  LangString win7Required 1031 "${PRODUCT_NAME} braucht Windows 10 oder 11 (64 Bit) und lässt sich auf diesem Computer nicht installieren."
  LangString win7Required 1049 "Для ${PRODUCT_NAME} нужна 64-разрядная Windows 10 или 11. На этот компьютер игру установить нельзя."
  LangString win7Required 1058 "Для ${PRODUCT_NAME} потрібна 64-розрядна Windows 10 або 11. На цей комп’ютер гру встановити не можна."
  LangString installing 1058 "Триває встановлення, зачекайте…"
  LangString areYouSureToUninstall 1058 "Видалити ${PRODUCT_NAME}?"
  LangString appClosing 1058 "Закриття ${PRODUCT_NAME}…"
  LangString appClosing 1049 "Закрытие ${PRODUCT_NAME}…"
  LangString appClosing 1031 "${PRODUCT_NAME} wird beendet…"
  !pragma warning pop
!macroend

# Electron needs 64-bit Windows 10. The stock installer accepts Windows 7, and with arm64 among its targets 32-bit too.
!macro customInit
  ${If} ${AtLeastWin10}
    ${If} ${RunningX64}
    ${OrIf} ${IsNativeARM64}
      Goto windowsIsSupported
    ${EndIf}
  ${EndIf}
  MessageBox MB_OK|MB_ICONEXCLAMATION "$(win7Required)" /SD IDOK
  # This is Windows' own code for a package that does not support the platform.
  SetErrorLevel 1633
  Quit
  windowsIsSupported:
!macroend

# The stock installer keeps a whole copy of itself for an updater, and Fifteen has none.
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
