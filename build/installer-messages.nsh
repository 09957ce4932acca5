# Messages that electron-builder's stock installer has only in English. This file adds no step to it.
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
