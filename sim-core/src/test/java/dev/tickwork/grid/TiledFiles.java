package dev.tickwork.grid;

import dev.tickwork.content.ContentFile;
import dev.tickwork.content.ContentSource;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.NoSuchFileException;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.GZIPOutputStream;

/** Writes Tiled's files for tests, with single quotes for double. Tiles are 16x8 pixels. */
final class TiledFiles {
    private TiledFiles() {}

    /** Names and texts, in turn. */
    static ContentSource source(String... files) {
        return name -> {
            int at = List.of(files).indexOf(name);
            if (at < 0) {
                throw new NoSuchFileException(name);
            }
            return new ByteArrayInputStream(files[at + 1].replace('\'', '"').getBytes(StandardCharsets.UTF_8));
        };
    }

    /** Reads the first of the files. */
    static TiledMap read(TiledOptions options, String... files) {
        return TiledMap.read(ContentFile.of(source(files), files[0]), options);
    }

    static String tmx(int width, int height, String body) {
        return "<map orientation='orthogonal' width='%s' height='%s' tilewidth='16' tileheight='8'>\n%s</map>"
                .formatted(width, height, body);
    }

    static String tmj(int width, int height, String body) {
        return "{'orientation':'orthogonal','width':%s,'height':%s,'tilewidth':16,'tileheight':8,\n%s}"
                .formatted(width, height, body);
    }

    /** A layer of one row. */
    static String row(String name, int... gids) {
        return "<layer name='%s' width='%s' height='1'><data encoding='csv'>%s</data></layer>"
                .formatted(name, gids.length, csv(gids));
    }

    static String csv(int... gids) {
        return Arrays.stream(gids).mapToObj(Integer::toUnsignedString).collect(Collectors.joining(","));
    }

    static String base64(String compression, int... gids) throws IOException {
        ByteBuffer raw = ByteBuffer.allocate(4 * gids.length).order(ByteOrder.LITTLE_ENDIAN);
        raw.asIntBuffer().put(gids);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = switch (compression) {
            case "gzip" -> new GZIPOutputStream(bytes);
            case "zlib" -> new DeflaterOutputStream(bytes);
            default -> bytes;
        }) {
            out.write(raw.array());
        }
        return Base64.getEncoder().encodeToString(bytes.toByteArray());
    }
}
