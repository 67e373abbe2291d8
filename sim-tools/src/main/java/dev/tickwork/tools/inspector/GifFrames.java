package dev.tickwork.tools.inspector;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.DataBufferInt;
import java.awt.image.IndexColorModel;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Turns pictures into frames of 255 colours. A frame holds only the pixels that have changed, so what stands still cannot
 * flicker, and the whole palette goes to what moves.
 */
final class GifFrames {
    /** The transparent index. */
    static final int UNCHANGED = 0;

    private static final int COLOURS = 256;

    /** A colour of the picture, and the nearest so far in the palette. */
    private static final class Shade {
        final int rgb;
        long pixels;
        int error = Integer.MAX_VALUE;
        int index;

        Shade(int rgb) {
            this.rgb = rgb;
        }
    }

    private int @Nullable [] last;

    /** It keeps the picture's pixels until the next call. */
    BufferedImage next(BufferedImage picture) {
        int[] pixels = ((DataBufferInt) picture.getRaster().getDataBuffer()).getData();
        Map<Integer, Shade> shades = new LinkedHashMap<>();
        @Nullable Shade[] changed = new Shade[pixels.length];
        Shade shade = null;
        for (int i = 0; i < pixels.length; i++) {
            if (last == null || last[i] != pixels[i]) {
                if (shade == null || shade.rgb != pixels[i]) {
                    shade = shades.computeIfAbsent(pixels[i], Shade::new);
                }
                shade.pixels++;
                changed[i] = shade;
            }
        }
        last = pixels;
        BufferedImage frame = new BufferedImage(
                picture.getWidth(),
                picture.getHeight(),
                BufferedImage.TYPE_BYTE_INDEXED,
                choosePalette(shades.values().toArray(Shade[]::new)));
        byte[] indices = ((DataBufferByte) frame.getRaster().getDataBuffer()).getData();
        for (int i = 0; i < indices.length; i++) {
            Shade now = changed[i];
            indices[i] = (byte) (now == null ? UNCHANGED : now.index);
        }
        return frame;
    }

    /** Takes, again and again, the colour whose pixels are worst off. Flat areas so get their very own. */
    private static IndexColorModel choosePalette(Shade[] shades) {
        int[] palette = new int[COLOURS];
        for (int index = UNCHANGED + 1; index < COLOURS && index <= shades.length; index++) {
            Shade worst = shades[0];
            for (Shade shade : shades) {
                worst = shade.pixels * shade.error > worst.pixels * worst.error ? shade : worst;
            }
            palette[index] = worst.rgb;
            for (Shade shade : shades) {
                int error = squaredDistance(shade.rgb, worst.rgb);
                if (error < shade.error) {
                    shade.error = error;
                    shade.index = index;
                }
            }
        }
        return new IndexColorModel(Byte.SIZE, COLOURS, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
    }

    private static int squaredDistance(int first, int second) {
        int sum = 0;
        for (int shift = 0; shift < 24; shift += 8) {
            int apart = ((first >> shift) & 0xFF) - ((second >> shift) & 0xFF);
            sum += apart * apart;
        }
        return sum;
    }
}
