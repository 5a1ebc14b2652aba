#!/usr/bin/env bash
# Users' pictures, through the real gemreel-picture.exe.
source "$(dirname "$0")/../programs/common.sh"

# shows DESCRIPTION FILE [card]
shows() {
    exits 0 describe_picture "${@:2}"
    has out "$1"
}

convert -size 400x200 xc:red -fill lime -draw 'rectangle 200,0 399,99' -fill blue \
    -draw 'rectangle 0,100 199,199' -fill white -draw 'rectangle 200,100 399,199' 사진.png
shows '100x50 r rgbw' 사진.png
shows '100x100 - rgbw' 사진.png card
for ending in jpg gif webp; do
    convert 사진.png 사진.$ending
    shows '100x50 r rgbw' 사진.$ending
done
convert 사진.png -colorspace CMYK cmyk.jpg
shows '100x50 r rgbw' cmyk.jpg
convert 사진.png -transparent red PNG8:clear.png
shows '100x50 - -gbw' clear.png
convert -size 8x8 xc:white -fill black -draw 'rectangle 0,0 3,7' -transparent black \
    -define png:color-type=0 -define png:bit-depth=8 grey.png
shows '100x100 - -w-w' grey.png
convert 사진.png \( +clone -negate \) moving.gif
shows '100x50 r rgbw' moving.gif

# Each of EXIF's orientations.
upright=('' '100x50 r rgbw' '100x50 g grwb' '100x50 w wbgr' '100x50 b bwrg'
    '50x100 r rbgw' '50x100 b brwg' '50x100 w wgbr' '50x100 g gwrb')
for turn in {1..8}; do
    exif="MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x0$turn\0\0"
    ((turn % 2)) || exif="II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x0$turn\0\0\0"
    { printf "\xff\xd8\xff\xe1\0\x22Exif\0\0$exif\0\0\0\0" && tail -c +3 사진.jpg; } >turned.jpg
    shows "${upright[turn]}" turned.jpg
done

svg() {
    echo "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 40 20'>$1</svg>" >그림.svg
}
svg '<rect width="20" height="20" fill="red"/><rect x="20" width="20" height="10" fill="blue"/>'
shows '100x50 r rbr-' 그림.svg
shows '100x100 - rbr-' 그림.svg card
svg '<text>A</text>'
shows 'it has <text>, which is not drawn on Windows' 그림.svg
svg '<mask id="m"/>'
shows 'it has <mask>' 그림.svg
svg '<path d="M0 0H1e9" stroke="red" stroke-dasharray="1"/>'
shows 'it takes more than 5 seconds' 그림.svg

for ending in png jpg webp; do
    head -c $(($(stat -c %s 사진.$ending) * 2 / 3)) 사진.$ending >cut.$ending
    shows 'it is damaged' cut.$ending
done
convert 사진.png BMP:other.png
shows 'it is not a PNG' other.png
# ImageMagick makes nothing so wide, but a JPEG's header is easily changed.
LC_ALL=C sed 's/\(\xff\xc0\x00\x11\x08\)..../\1\x00\x01\x40\x01/' 사진.jpg >wide.jpg
shows 'it is 16385x1, and the limit is' wide.jpg
