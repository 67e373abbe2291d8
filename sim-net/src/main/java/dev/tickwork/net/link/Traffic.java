package dev.tickwork.net.link;

/**
 * A connection's figures. Sizes count 28 bytes of IP and UDP header a packet.
 *
 * @param roundTrip in seconds, smoothed, without the time that the other end held its acknowledgement; 0 until measured
 * @param jitter the mean deviation of the round trip, in seconds
 * @param loss the fraction missing of the last hundred or so packets from the other end
 * @param sentBitsPerSecond over the last whole second
 * @param receivedBitsPerSecond over the last whole second
 * @param sentBytes in all
 * @param receivedBytes in all
 */
public record Traffic(
        float roundTrip,
        float jitter,
        float loss,
        float sentBitsPerSecond,
        float receivedBitsPerSecond,
        long sentBytes,
        long receivedBytes) {}
