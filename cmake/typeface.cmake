# Finds the face that pictures are lettered in, as HOLLOW_TYPEFACE. NOTICE credits it.
find_file(HOLLOW_TYPEFACE OpenSans-Regular.ttf
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/open-sans open-sans TTF CMAKE_FIND_ROOT_PATH_BOTH
  DOC "The file of Open Sans Regular")
if(NOT HOLLOW_TYPEFACE)
  message(FATAL_ERROR "Pictures are lettered in Open Sans. Install it (fonts-open-sans on Debian), "
    "or name its OpenSans-Regular.ttf with -DHOLLOW_TYPEFACE=FILE.")
endif()

file(SHA256 ${HOLLOW_TYPEFACE} typeface_digest)
if(NOT typeface_digest STREQUAL e64e508b2aa2880f907e470c4550980ec4c0694d103a43f36150ac3f93189bee)
  message(WARNING "${HOLLOW_TYPEFACE} is not the file in Debian's fonts-open-sans 1.11, so the "
    "lettering in this build's pictures may differ from that in others.")
endif()
