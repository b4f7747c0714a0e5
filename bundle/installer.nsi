; The setup for Windows. bundle/installer.py gives it VERSION, FOLDER, ICON, SIZE_KB and OUTPUT.
;
;   setup.exe [/S] [/AllUsers | /CurrentUser] [/CLASSFOLDER="\\server\share"] [/D=C:\where]

; Wine here runs only 64-bit programs, and NSIS for Windows comes with only 32-bit parts.
!if /FileExists "${NSISDIR}/Stubs/lzma_solid-amd64-unicode"
    Target amd64-unicode
!else
    Target x86-unicode
!endif
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64

!define NAME "Logic Tutor"
!define WINDOW "$INSTDIR\logic-tutor.exe"
!define LISTED "Software\Microsoft\Windows\CurrentVersion\Uninstall\LogicTutor"

Name "${NAME}"
OutFile "${OUTPUT}"
BrandingText "${NAME} ${VERSION}"
AllowSkipFiles off
DetailsButtonText "$(Details)" ; the usual Italian is wider than the button

; "Highest" asks nothing of a user who is no administrator, and installs for them alone.
!define MULTIUSER_EXECUTIONLEVEL Highest
!define MULTIUSER_MUI
!define MULTIUSER_USE_PROGRAMFILES64
!define MULTIUSER_INSTALLMODE_COMMANDLINE
!define MULTIUSER_INSTALLMODE_INSTDIR "${NAME}"
!define MULTIUSER_INSTALLMODE_INSTDIR_REGISTRY_KEY "${LISTED}"
!define MULTIUSER_INSTALLMODE_INSTDIR_REGISTRY_VALUENAME InstallLocation
!define MULTIUSER_INSTALLMODE_DEFAULT_REGISTRY_KEY "${LISTED}"
!define MULTIUSER_INSTALLMODE_DEFAULT_REGISTRY_VALUENAME InstallLocation
!include MultiUser.nsh
!include MUI2.nsh
!include FileFunc.nsh

!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!insertmacro MULTIUSER_PAGE_INSTALLMODE
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_FUNCTION StartTheTutor
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(ResultsStay)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

; Windows' own language decides. The first is for any other.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Italian

LangString Assignment ${LANG_ENGLISH} "Logic Tutor assignment"
LangString Assignment ${LANG_ITALIAN} "Compito di Logic Tutor"
LangString Details ${LANG_ENGLISH} "Show &details"
LangString Details ${LANG_ITALIAN} "&Dettagli"
LangString Card ${LANG_ENGLISH} "Logic Tutor card"
LangString Card ${LANG_ITALIAN} "Tessera di Logic Tutor"
LangString StillOpen ${LANG_ENGLISH} "Logic Tutor is open, or its folder cannot be changed. Close it, then try again."
LangString StillOpen ${LANG_ITALIAN} "Logic Tutor è aperto, oppure la sua cartella non si può modificare. Chiudilo, poi riprova."
LangString NotOurs ${LANG_ENGLISH} "This folder holds another program. Choose an empty one."
LangString NotOurs ${LANG_ITALIAN} "Questa cartella contiene un altro programma. Scegline una vuota."
LangString NoClassFolder ${LANG_ENGLISH} "Logic Tutor is installed, but the class folder could not be set."
LangString NoClassFolder ${LANG_ITALIAN} "Logic Tutor è installato, ma non è stato possibile impostare la cartella della classe."
LangString ResultsStay ${LANG_ENGLISH} "The program will be removed. Results, classes and settings stay where they are."
LangString ResultsStay ${LANG_ITALIAN} "Il programma verrà rimosso. Risultati, classi e impostazioni restano dove sono."

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "${NAME}"
VIAddVersionKey /LANG=0 FileDescription "${NAME}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright ""

!macro Fail words status
    MessageBox MB_OK|MB_ICONSTOP "${words}" /SD IDOK
    SetErrorLevel ${status}
    Abort
!macroend

; A program that is running cannot be opened for writing. Nothing is touched until both can.
!macro RequireClosed program
    ${Do}
        ClearErrors
        ${IfNot} ${FileExists} "$INSTDIR\${program}"
            ${Break}
        ${EndIf}
        FileOpen $0 "$INSTDIR\${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${If} ${Cmd} 'MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(StillOpen)" /SD IDCANCEL IDCANCEL'
            SetErrorLevel 3
            Abort
        ${EndIf}
    ${Loop}
!macroend

; By name, since a preset, and results that it keeps beside the programs, may be here too.
!macro RemoveThePrograms
    !insertmacro RequireClosed logic-tutor.exe
    !insertmacro RequireClosed tutor.exe
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    Delete "${WINDOW}"
    Delete "$INSTDIR\tutor.exe"
    Delete "$INSTDIR\logic-tutor.example.ini"
!macroend

!macro Associate suffix kind words
    WriteRegStr SHCTX "Software\Classes\${suffix}" "" "${kind}"
    WriteRegStr SHCTX "Software\Classes\${kind}" "" "${words}"
    WriteRegStr SHCTX "Software\Classes\${kind}\DefaultIcon" "" "${WINDOW},0"
    WriteRegStr SHCTX "Software\Classes\${kind}\shell\open\command" "" '"${WINDOW}" --open "%1"'
!macroend

!macro Dissociate suffix kind
    ReadRegStr $0 SHCTX "Software\Classes\${suffix}" ""
    ${If} $0 == "${kind}"
        DeleteRegKey SHCTX "Software\Classes\${suffix}"
    ${EndIf}
    DeleteRegKey SHCTX "Software\Classes\${kind}"
!macroend

Function .onInit
    SetRegView 64
    StrCpy $9 $INSTDIR ; from /D, which choosing the mode would forget
    !insertmacro MULTIUSER_INIT
    ${If} $9 != ""
        StrCpy $INSTDIR $9
    ${EndIf}
FunctionEnd

Function un.onInit
    SetRegView 64
    StrCpy $9 $INSTDIR
    !insertmacro MULTIUSER_UNINIT
    ReadRegStr $0 HKCU "${LISTED}" InstallLocation
    ${If} $0 == $9
        Call un.MultiUser.InstallMode.CurrentUser
    ${Else}
        Call un.MultiUser.InstallMode.AllUsers
    ${EndIf}
    StrCpy $INSTDIR $9
FunctionEnd

; Through Explorer, or it would run as the administrator and keep its results in their profile.
Function StartTheTutor
    Exec '"$WINDIR\explorer.exe" "${WINDOW}"'
FunctionEnd

Section
    ${If} ${FileExists} "$INSTDIR\_internal\*"
    ${OrIf} ${FileExists} "$INSTDIR\licences\*"
        ${IfNot} ${FileExists} "$INSTDIR\_internal\tutor\*"
        ${AndIfNot} ${FileExists} "${WINDOW}"
            !insertmacro Fail "$(NotOurs)" 4
        ${EndIf}
    ${EndIf}
    !insertmacro RemoveThePrograms
    SetOutPath "$INSTDIR"
    File "${FOLDER}/logic-tutor.exe" ; first, so that an interrupted setup knows its own folder
    File /r /x logic-tutor.exe "${FOLDER}/*"
    WriteUninstaller "$INSTDIR\uninstall.exe"
    CreateShortcut "$SMPROGRAMS\${NAME}.lnk" "${WINDOW}"
    !insertmacro Associate .lttask LogicTutor.Assignment "$(Assignment)"
    !insertmacro Associate .ltcard LogicTutor.Card "$(Card)"
    ${RefreshShellIcons}

    WriteRegStr SHCTX "${LISTED}" DisplayName "${NAME}"
    WriteRegStr SHCTX "${LISTED}" DisplayVersion "${VERSION}"
    WriteRegStr SHCTX "${LISTED}" DisplayIcon "${WINDOW}"
    WriteRegStr SHCTX "${LISTED}" InstallLocation "$INSTDIR"
    WriteRegStr SHCTX "${LISTED}" UninstallString '"$INSTDIR\uninstall.exe"'
    WriteRegStr SHCTX "${LISTED}" QuietUninstallString '"$INSTDIR\uninstall.exe" /S'
    WriteRegDWORD SHCTX "${LISTED}" EstimatedSize ${SIZE_KB}
    WriteRegDWORD SHCTX "${LISTED}" NoModify 1
    WriteRegDWORD SHCTX "${LISTED}" NoRepair 1

    ${GetParameters} $0
    ${GetOptions} $0 "/CLASSFOLDER=" $1
    ${If} $1 != ""
        ; The space keeps a last backslash from escaping the quote.
        nsExec::ExecToLog '"$INSTDIR\tutor.exe" preset "$INSTDIR\logic-tutor.ini" --class-folder "$1 "'
        Pop $0
        ${If} $0 != 0
            !insertmacro Fail "$(NoClassFolder)" 5
        ${EndIf}
    ${EndIf}
SectionEnd

Section Uninstall
    !insertmacro RemoveThePrograms
    Delete "$INSTDIR\uninstall.exe"
    RMDir "$INSTDIR"
    Delete "$SMPROGRAMS\${NAME}.lnk"
    !insertmacro Dissociate .lttask LogicTutor.Assignment
    !insertmacro Dissociate .ltcard LogicTutor.Card
    DeleteRegKey SHCTX "${LISTED}"
    ${RefreshShellIcons}
SectionEnd
