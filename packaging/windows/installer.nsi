; Installs Parlor for one user, so it asks for no administrator. pack.cmake supplies the definitions.
; Saves are in %LOCALAPPDATA%\parlor, which neither installing nor uninstalling touches.

; The NSIS of Linux distributions can make a 64-bit installer, which Wine runs without its 32-bit half.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Unicode true
!endif
SetCompressor /SOLID lzma
ManifestDPIAware true
RequestExecutionLevel user

!include LogicLib.nsh
!include MUI2.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Parlor"
!define CLASSES "Software\Classes"

Name Parlor
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Parlor"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" InstallLocation
BrandingText "Parlor ${VERSION}"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Parlor
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileDescription "Parlor's installer"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey LegalCopyright "The Parlor authors, under the MIT licence"

!define MUI_ICON parlor.ico
!define MUI_UNICON parlor.ico
!define MUI_FINISHPAGE_RUN "$INSTDIR\parlor.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Parlor will be removed from this folder. Your saved games and statistics stay."
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!macro ForEachFileType ACTION
    !insertmacro ${ACTION} parlor "Parlor saved game"
    !insertmacro ${ACTION} sdk "Sudoku puzzle"
    !insertmacro ${ACTION} sdm "Sudoku puzzles"
    !insertmacro ${ACTION} opensudoku "Sudoku puzzles"
    !insertmacro ${ACTION} pgn "Chess games"
    !insertmacro ${ACTION} mbf "Minesweeper board"
    ; Tells the Explorer that file types have changed.
    System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

; Parlor joins "Open with", and is the default only for a type that has none.
!macro Register EXTENSION TITLE
    WriteRegStr HKCU "${CLASSES}\Parlor.${EXTENSION}" "" "${TITLE}"
    WriteRegStr HKCU "${CLASSES}\Parlor.${EXTENSION}\DefaultIcon" "" "$INSTDIR\parlor.exe,0"
    WriteRegStr HKCU "${CLASSES}\Parlor.${EXTENSION}\shell\open\command" "" '"$INSTDIR\parlor.exe" "%1"'
    WriteRegStr HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Parlor.${EXTENSION}" ""
    ReadRegStr $0 HKCR ".${EXTENSION}" ""
    ${If} $0 == ""
        WriteRegStr HKCU "${CLASSES}\.${EXTENSION}" "" "Parlor.${EXTENSION}"
    ${EndIf}
!macroend

!macro Unregister EXTENSION TITLE
    DeleteRegKey HKCU "${CLASSES}\Parlor.${EXTENSION}"
    DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids" "Parlor.${EXTENSION}"
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}\OpenWithProgids"
    ReadRegStr $0 HKCU "${CLASSES}\.${EXTENSION}" ""
    ${If} $0 == "Parlor.${EXTENSION}"
        DeleteRegValue HKCU "${CLASSES}\.${EXTENSION}" ""
    ${EndIf}
    DeleteRegKey /ifempty HKCU "${CLASSES}\.${EXTENSION}"
!macroend

Section
    SetOutPath "$INSTDIR"
    File /r "${STAGED_FILES}"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\Parlor.lnk" "$INSTDIR\parlor.exe"
    !insertmacro ForEachFileType Register

    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayName Parlor
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${UNINSTALL_KEY}" DisplayIcon "$INSTDIR\parlor.exe"
    WriteRegStr HKCU "${UNINSTALL_KEY}" Publisher "The Parlor authors"
    WriteRegStr HKCU "${UNINSTALL_KEY}" InstallLocation "$INSTDIR"
    WriteRegStr HKCU "${UNINSTALL_KEY}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr HKCU "${UNINSTALL_KEY}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoModify 1
    WriteRegDWORD HKCU "${UNINSTALL_KEY}" NoRepair 1
SectionEnd

Section Uninstall
    ; A running program cannot be deleted, and half an installation helps nobody.
    Delete "$INSTDIR\parlor.exe"
    ${DoWhile} ${FileExists} "$INSTDIR\parlor.exe"
        ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Please close Parlor first." /SD IDCANCEL IDCANCEL`
            Abort
        ${EndIf}
        Delete "$INSTDIR\parlor.exe"
    ${Loop}
    !include "${REMOVALS}"
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\Parlor.lnk"
    !insertmacro ForEachFileType Unregister
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
SectionEnd
