package dev.tickwork.tools.inspector;

import static com.google.common.base.Preconditions.checkState;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.Supplier;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;

/**
 * A looping GIF that {@link Pictures#gif} has started. Each frame goes to the disk at once, so memory does not grow. If
 * the file cannot be written, the call throws {@link UncheckedIOException} and the GIF is given up.
 */
public final class Gif implements AutoCloseable {
    private final PictureFile file;
    private final int hundredths;
    private final Supplier<BufferedImage> pictures;
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();
    private final GifFrames frames = new GifFrames();
    private boolean isFirst = true;

    Gif(PictureFile file, int hundredths, Supplier<BufferedImage> pictures) {
        this.file = file;
        this.hundredths = hundredths;
        this.pictures = pictures;
        file.discardOnExit();
        file.write(stream -> {
            writer.setOutput(stream);
            writer.prepareWriteSequence(null);
        });
    }

    /** Adds the world as it is now. */
    public void frame() {
        checkState(!file.isClosed(), "this GIF is closed");
        BufferedImage changes = frames.next(pictures.get());
        ImageWriteParam plain = writer.getDefaultWriteParam();
        plain.setProgressiveMode(ImageWriteParam.MODE_DISABLED);
        file.write(stream -> writer.writeToSequence(new IIOImage(changes, null, describe(changes, plain)), plain));
        isFirst = false;
    }

    /** Finishes the file, which only now takes its name. */
    @Override
    public void close() {
        if (!file.isClosed()) {
            file.write(stream -> writer.endWriteSequence());
            file.finish();
        }
        writer.dispose();
    }

    private IIOMetadata describe(BufferedImage frame, ImageWriteParam how) throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(frame), how);
        IIOMetadataNode root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        IIOMetadataNode control = add(root, "GraphicControlExtension");
        control.setAttribute("disposalMethod", "doNotDispose");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", isFirst ? "FALSE" : "TRUE");
        control.setAttribute("transparentColorIndex", String.valueOf(GifFrames.UNCHANGED));
        control.setAttribute("delayTime", String.valueOf(hundredths));
        if (isFirst) {
            IIOMetadataNode loop = add(add(root, "ApplicationExtensions"), "ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
        }
        metadata.mergeTree(root.getNodeName(), root);
        return metadata;
    }

    private static IIOMetadataNode add(IIOMetadataNode parent, String name) {
        return (IIOMetadataNode) parent.appendChild(new IIOMetadataNode(name));
    }
}
