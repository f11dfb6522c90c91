package dev.rayscope.assets;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import de.javagl.jgltf.model.io.Buffers;
import de.javagl.jgltf.model.io.IO;
import de.javagl.jgltf.model.io.RawGltfData;
import de.javagl.jgltf.model.io.RawGltfDataReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Base64;

/** Readies a Draco-compressed glTF for Assimp, which would otherwise open whatever files it names. */
final class DracoGltf {
    static final String EXTENSION = "KHR_draco_mesh_compression";

    private DracoGltf() {}

    /** The model as one .gltf, with every buffer inside it. */
    static byte[] selfContained(byte[] bytes, SideFiles sideFiles) throws IOException {
        RawGltfData raw = RawGltfDataReader.read(new ByteArrayInputStream(bytes));
        ObjectMapper mapper = new ObjectMapper();
        JsonNode json = mapper.readTree(Buffers.createByteBufferInputStream(raw.getJsonData()));
        for (JsonNode buffer : json.path("buffers")) {
            String uri = buffer.path("uri").asText("");
            if (buffer instanceof ObjectNode editable && !IO.isDataUriString(uri)) {
                byte[] data = uri.isEmpty() && raw.getBinaryData() != null
                        ? Arrays.copyOf(
                                Buffers.createByteBufferInputStream(raw.getBinaryData())
                                        .readAllBytes(),
                                Math.min(
                                        raw.getBinaryData().capacity(),
                                        Math.max(0, buffer.path("byteLength").asInt())))
                        : read(GltfData.fileName(uri), sideFiles);
                editable.put(
                        "uri",
                        "data:application/octet-stream;base64,"
                                + Base64.getEncoder().encodeToString(data));
            }
        }
        return mapper.writeValueAsBytes(json);
    }

    private static byte[] read(String name, SideFiles sideFiles) throws IOException {
        try {
            return sideFiles.read(name);
        } catch (IOException e) {
            throw new IOException(BadInputException.of(name, e).getMessage(), e);
        }
    }
}
