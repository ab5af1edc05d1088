# The fault of a sound file that is whole, but which the decoder refuses.
undecodable = the sound cannot be decoded: export it again as Ogg Vorbis
