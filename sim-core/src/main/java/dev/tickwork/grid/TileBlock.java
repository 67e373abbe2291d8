package dev.tickwork.grid;

import com.google.common.base.CharMatcher;
import com.google.common.io.ByteStreams;
import dev.tickwork.content.ContentException;
import dev.tickwork.content.Decimals;
import dev.tickwork.content.Names;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;

/**
 * A rectangle of tiles, still encoded: a whole layer, or one chunk of an infinite map.
 *
 * @param format the part that names the encoding and compression
 * @param holder the part that holds the tiles
 */
record TileBlock(int x, int y, int width, int height, TiledPart format, TiledPart holder) {
    static final long MAX_GID = 0xFFFF_FFFFL;

    /** The four bits above these say how a tile is flipped or turned. */
    static final int ID_BITS = 0x0FFF_FFFF;

    private static final String SETTING =
            "; in Tiled, set Map > Map Properties > Tile Layer Format to CSV or Base64 (zlib compressed)";

    @FunctionalInterface
    interface Visitor {
        void tile(int x, int y, int gid);
    }

    static List<TileBlock> of(TiledPart layer, boolean isInfinite) {
        // XML puts the format and the chunks in <data>, and JSON puts them in the layer.
        TiledPart data = dataOf(layer);
        TiledPart format = layer.has("encoding") ? layer : data;
        List<TileBlock> blocks = new ArrayList<>();
        for (TiledPart chunk : data.children("chunk", "chunks")) {
            blocks.add(new TileBlock(
                    position(chunk, "x"),
                    position(chunk, "y"),
                    side(chunk, "width"),
                    side(chunk, "height"),
                    format,
                    dataOf(chunk)));
        }
        if (blocks.isEmpty() && !(isInfinite && encoded(data).trim().isEmpty())) {
            blocks.add(new TileBlock(0, 0, side(layer, "width"), side(layer, "height"), format, data));
        }
        return blocks;
    }

    private static TiledPart dataOf(TiledPart part) {
        return part.children("data").stream().findFirst().orElse(part);
    }

    private static String encoded(TiledPart holder) {
        return holder.has("data") ? holder.text("data") : holder.element().text();
    }

    static int side(TiledPart part, String key) {
        return (int) part.whole(key, 1, Grid.MAX_SIDE);
    }

    private static int position(TiledPart chunk, String key) {
        return (int) chunk.whole(key, -TiledPart.FAR, TiledPart.FAR);
    }

    int size() {
        return width * height;
    }

    /** Visits the tiles that are not empty, without their flip flags. They are decoded on the way and never stored. */
    void decode(Visitor visitor) {
        String text = encoded(holder);
        String encoding = Names.fold(format.text("encoding"));
        switch (encoding) {
            case "", "csv" -> decodeCsv(text, visitor);
            case "base64" -> decodeBase64(text, visitor);
            default ->
                throw format.fault("encoding", "the encoding " + TextMaps.quote(encoding) + " is not read" + SETTING);
        }
    }

    private void decodeCsv(String text, Visitor visitor) {
        int count = 0;
        for (int at = 0; at < text.length(); at++) {
            int start = at;
            long gid = 0;
            for (; at < text.length() && !isSeparator(text.charAt(at)); at++) {
                int digit = text.charAt(at) - '0';
                gid = digit < 0 || digit > 9 || gid > MAX_GID ? Long.MAX_VALUE : gid * 10 + digit;
            }
            if (at > start) {
                visit(count, gid > MAX_GID ? parseUnusual(text.substring(start, at), count) : (int) gid, visitor);
                count++;
            }
        }
        if (count < size()) {
            throw wrongCount("only " + count);
        }
    }

    /** Scripts that generate maps may write 1.0 for 1. */
    private int parseUnusual(String word, int index) {
        double gid = Decimals.parse(word);
        if (gid >= 0 && gid <= MAX_GID && gid == Math.rint(gid)) {
            return (int) (long) gid;
        }
        throw fault("tile " + (index + 1) + " must be a whole number from 0 to " + MAX_GID + ", got "
                + TextMaps.quote(word));
    }

    private static boolean isSeparator(char sign) {
        return sign == ',' || CharMatcher.whitespace().matches(sign);
    }

    /** Stops one byte past the declared size, however far the data would inflate. */
    private void decodeBase64(String text, Visitor visitor) {
        ByteBuffer row = ByteBuffer.allocate(width * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        try (InputStream in = inflate(new ByteArrayInputStream(bytes(text)))) {
            for (int done = 0; done < size(); done += width) {
                int read = ByteStreams.read(in, row.array(), 0, row.capacity());
                if (read < row.capacity()) {
                    throw wrongCount("only " + (done + read / Integer.BYTES));
                }
                for (int i = 0; i < width; i++) {
                    visit(done + i, row.getInt(i * Integer.BYTES), visitor);
                }
            }
            if (in.read() >= 0) {
                throw wrongCount("more");
            }
        } catch (IOException e) {
            throw fault("the tiles are not valid " + format.text("compression") + " data; save the map again in Tiled");
        }
    }

    private byte[] bytes(String text) {
        try {
            return Base64.getDecoder().decode(CharMatcher.whitespace().removeFrom(text));
        } catch (IllegalArgumentException e) {
            throw fault("the tiles are not valid base64; save the map again in Tiled");
        }
    }

    private InputStream inflate(InputStream in) throws IOException {
        String compression = Names.fold(format.text("compression"));
        return switch (compression) {
            case "" -> in;
            case "gzip" -> new GZIPInputStream(in);
            case "zlib" -> new InflaterInputStream(in);
            default ->
                throw format.fault(
                        "compression",
                        (compression.equals("zstd") ? "Zstandard (zstd)" : TextMaps.quote(compression))
                                + " compression is not read" + SETTING);
        };
    }

    private void visit(int index, int gid, Visitor visitor) {
        if (index == size()) {
            throw wrongCount("more");
        }
        if ((gid & ID_BITS) != 0) {
            visitor.tile(x + index % width, y + index / width, gid & ID_BITS);
        }
    }

    private ContentException wrongCount(String found) {
        return fault("a size of " + width + "x" + height + " needs " + size() + " tiles, but there are " + found
                + "; make them agree");
    }

    private ContentException fault(String message) {
        return holder.fault("data", message);
    }
}
