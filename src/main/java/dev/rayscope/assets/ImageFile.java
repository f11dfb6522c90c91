package dev.rayscope.assets;

import dev.rayscope.core.image.Bitmap;
import dev.rayscope.core.image.Srgb;
import dev.rayscope.core.math.Checks;
import dev.rayscope.core.terrain.HeightMap;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.Iterator;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReadParam;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.apache.commons.io.FilenameUtils;

/** A decoded image, with the values that its file holds and no colour conversion. */
public final class ImageFile {
    public static final List<String> EXTENSIONS = List.of("png", "jpg", "jpeg", "tga", "dds", "raw", "r16");

    private static final int MOST_MEGABYTES = 256;
    private static final int LONGEST_SIDE = 8192;
    private static final int LONGEST_TEXTURE_SIDE = 2048;

    private final BufferedImage image;

    private ImageFile(BufferedImage image) {
        this.image = image;
    }

    public static ImageFile read(Path file) {
        try (InputStream stream = UserFiles.open(file, MOST_MEGABYTES)) {
            return isRaw(file)
                    ? new ImageFile(RawHeights.decode(stream.readAllBytes(), FilenameUtils.getName(file.toString())))
                    : decode(stream.readAllBytes(), LONGEST_SIDE);
        } catch (IOException e) {
            throw BadInputException.of(file, e);
        }
    }

    /** Only height maps are saved so. */
    public static boolean isRaw(Path file) {
        return RawHeights.EXTENSIONS.contains(UserFiles.extension(file));
    }

    /** A model's texture, thinned out if it is larger than a view could show. */
    static Bitmap texture(byte[] bytes) throws IOException {
        return decode(bytes, LONGEST_TEXTURE_SIDE).bitmap();
    }

    /** The DDS decoder reads DXT1 to DXT5 and plain pixels, and fails obscurely on the rest. */
    private static void refuseNewerDds(byte[] bytes) throws IOException {
        String header = new String(bytes, 0, Math.min(bytes.length, 88), StandardCharsets.ISO_8859_1);
        String format = header.startsWith("DDS ") && header.length() == 88 ? header.substring(84) : "";
        if (format.matches("DX10|ATI[12]|BC[45][US]")) {
            throw new IOException("DDS in the " + format
                    + " format (as used for BC4 to BC7) cannot be read; save it as DXT5, uncompressed, or PNG");
        }
    }

    private static ImageFile decode(byte[] bytes, int longestKept) throws IOException {
        refuseNewerDds(bytes);
        try (ImageInputStream stream = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(stream);
            if (!readers.hasNext()) {
                throw new IOException(
                        "it is not an image of a kind that can be read: ." + String.join(", .", EXTENSIONS));
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(stream);
                return decode(reader, longestKept);
            } catch (IIOException | EOFException | RuntimeException e) {
                // Decoders throw all sorts at damaged files.
                throw new IOException("the image is damaged or cut off", e);
            } finally {
                reader.dispose();
            }
        }
    }

    private static ImageFile decode(ImageReader reader, int longestKept) throws IOException {
        int longest = Math.max(reader.getWidth(0), reader.getHeight(0));
        if (longest > LONGEST_SIDE) {
            throw new IOException("the image is larger than the limit of " + LONGEST_SIDE + " pixels a side");
        }
        // The JPEG decoder only warns of a file that is cut off, and fills the rest with grey.
        reader.addIIOReadWarningListener((source, warning) -> Checks.require(!warning.contains("Truncated"), warning));
        int every = (longest + longestKept - 1) / longestKept;
        ImageReadParam thinned = reader.getDefaultReadParam();
        thinned.setSourceSubsampling(every, every, 0, 0);
        return new ImageFile(reader.read(0, thinned));
    }

    public int width() {
        return image.getWidth();
    }

    public int height() {
        return image.getHeight();
    }

    public int bits() {
        return hasPalette() ? 8 : image.getSampleModel().getSampleSize(0);
    }

    /** The first channel's value, from 0 to 2^bits - 1. */
    public int sample(int x, int y) {
        return hasPalette()
                ? (image.getRGB(x, y) >> 16) & 0xFF
                : image.getRaster().getSample(x, y, 0);
    }

    public IntSummaryStatistics firstChannel() {
        return IntStream.range(0, width() * height())
                .map(i -> sample(i % width(), i / width()))
                .summaryStatistics();
    }

    /** The first channel, stretched to 16 bits if it has fewer. */
    public HeightMap heights() {
        long white = (1L << bits()) - 1;
        return new HeightMap(width(), height(), (x, z) -> (int) (sample(x, z) * (long) HeightMap.HIGHEST / white));
    }

    public Bitmap bitmap() {
        int[] argb = image.getRGB(0, 0, width(), height(), null, 0, width());
        if (image.getColorModel().getNumColorComponents() == 1) {
            // Java takes grey for linear light and brightens it, so read the stored values.
            double white = (1 << bits()) - 1.0;
            Arrays.setAll(
                    argb,
                    i -> (argb[i] & 0xFF000000) | (0x010101 * Srgb.toByte(sample(i % width(), i / width()) / white)));
        }
        return new Bitmap(width(), height(), argb);
    }

    private boolean hasPalette() {
        return image.getColorModel() instanceof IndexColorModel;
    }
}
