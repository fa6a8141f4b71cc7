# From `pip install noto-cjk-sans-jp-regular noto-cjk-sans-jp-bold`.
# Once installed, it is a fallback of every family.
package: noto_cjk_sans_jp_regular
regular: NotoSansCJKjp-Regular.otf
bold: noto_cjk_sans_jp_bold:NotoSansCJKjp-Bold.otf
