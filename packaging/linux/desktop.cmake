# What makes Parlor part of a Linux desktop: its menu entry, icon, file types, manuals and completion.
set(data ${CMAKE_INSTALL_DATADIR})
set(here ${CMAKE_CURRENT_LIST_DIR})
install(FILES ${here}/org.parlor.Parlor.desktop DESTINATION ${data}/applications COMPONENT programs)
install(FILES ${here}/org.parlor.Parlor.metainfo.xml DESTINATION ${data}/metainfo COMPONENT programs)
install(FILES ${here}/org.parlor.Parlor.xml DESTINATION ${data}/mime/packages COMPONENT programs)
install(FILES resources/common/parlor.svg RENAME org.parlor.Parlor.svg
    DESTINATION ${data}/icons/hicolor/scalable/apps COMPONENT programs)
foreach(program IN ITEMS parlor parlor-cli)
    install(FILES ${here}/completion.bash RENAME ${program}
        DESTINATION ${data}/bash-completion/completions COMPONENT programs)
    install(FILES ${here}/${program}.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6 COMPONENT programs)
endforeach()
install(FILES ${here}/copyright DESTINATION ${data}/doc/parlor COMPONENT programs)
