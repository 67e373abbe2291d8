package dev.tickwork.net;

import dev.tickwork.net.bits.BitReader;
import dev.tickwork.net.bits.BitWriter;
import java.util.ArrayList;
import java.util.List;

/**
 * What a client sends on each tick. It repeats the inputs that the server has not confirmed, so that a lost packet
 * costs nothing.
 *
 * <pre>
 * u16 latest snapshot applied; 16 bits for those before it
 * u16 number of the newest input; u16 frame on the screen at the time; count; the inputs, oldest first
 * </pre>
 *
 * @param inputs up to the newest
 */
record InputPacket(int snapshot, int earlierSnapshots, int newest, int frameSeen, List<float[]> inputs) {
    static final int MOST_INPUTS = 16;
    private static final int EARLIER_SNAPSHOTS = 16;

    byte[] write(Inputs table) {
        BitWriter out = new BitWriter();
        for (int number : new int[] {snapshot, earlierSnapshots, newest, frameSeen}) {
            out.bits(number & 0xFFFF, SnapshotHead.NUMBER_BITS);
        }
        out.integer(inputs.size(), 1, MOST_INPUTS);
        float[] before = new float[table.count()];
        for (float[] input : inputs) {
            table.write(before, input, out);
            before = input;
        }
        return out.toBytes();
    }

    /** Numbers are read as the nearest to those given. */
    static InputPacket read(byte[] bytes, Inputs table, int nearSnapshot, int nearInput, int nearFrame) {
        BitReader in = new BitReader(bytes);
        int snapshot = SnapshotHead.expand(in, nearSnapshot);
        int earlier = (int) in.bits(EARLIER_SNAPSHOTS);
        int newest = SnapshotHead.expand(in, nearInput);
        int frame = SnapshotHead.expand(in, nearFrame);
        List<float[]> inputs = new ArrayList<>();
        float[] input = new float[table.count()];
        for (int left = in.integer(1, MOST_INPUTS); left > 0; left--) {
            input = table.read(input, in);
            inputs.add(input);
        }
        return new InputPacket(snapshot, earlier, newest, frame, inputs);
    }
}
