# SPDX-License-Identifier: GPL-2.0-only
# How every plot looks. plots/draw adds the data and the plot commands.

set termoption noenhanced
set logscale x 2
set logscale y 2
set autoscale xfix
set grid xtics ytics linetype 1 linecolor rgb "#e4e4e4"
set border 3 linecolor rgb "#606060"
set tics nomirror out scale 0.5
set format y "%gx"
set xtics ("1" 1, "4" 4, "16" 16, "64" 64, "256" 256, "1K" 2**10, "4K" 2**12, "16K" 2**14, \
	"64K" 2**16, "256K" 2**18, "1M" 2**20, "4M" 2**22, "16M" 2**24, "64M" 2**26)
set key top left Left reverse samplen 2

# Always show the kernel's own level, and some room for losses below it.
set yrange [*<0.5:2<*]
set arrow from graph 0, first 1 to graph 1, first 1 nohead linewidth 1.5 linecolor rgb "black"

# These differ in shape too, for readers who cannot tell the colours apart.
warm = 1; cold = 2; off = 3; glibc = 4; fastcopy = warm
set style line warm linecolor rgb "#d55e00" linewidth 2.5 pointtype 7 pointsize 0.7
set style line cold linecolor rgb "#0072b2" linewidth 1.5 pointtype 5 pointsize 0.6
set style line off linecolor rgb "#009e73" linewidth 1.5 pointtype 9 pointsize 0.7
set style line glibc linecolor rgb "#808080" linewidth 1.5 dashtype 2 pointtype 0
