# SPDX-License-Identifier: GPL-2.0-only
# How every plot looks. The script draw adds the data and the plot commands.

set termoption noenhanced
set logscale x 2
set logscale y 2
set grid xtics ytics linetype 1 linecolor rgb "#e4e4e4"
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.5
set format y "%gx"
set format x "%.0b%B"
set key at screen 0.5, screen 0.005 center bottom vertical maxrows 1 Left reverse samplen 3

# These differ in shape too, for readers who cannot tell the colours apart.
warm = 1; cold = 2; off = 3; glibc = 4; kernel = 5; fastcopy = warm
set style line warm linecolor rgb "#d55e00" linewidth 2.5 pointtype 7 pointsize 0.7
set style line cold linecolor rgb "#0072b2" linewidth 1.5 pointtype 5 pointsize 0.6
set style line off linecolor rgb "#009e73" linewidth 1.5 pointtype 9 pointsize 0.7
set style line glibc linecolor rgb "#808080" linewidth 1.5 dashtype 2 pointtype 0
set style line kernel linecolor rgb "black" linewidth 1.5
