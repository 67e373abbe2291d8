package dev.tickwork.net;

/**
 * What a player's snapshots have taken so far, without the headers of packets.
 *
 * @param movingEntities how often an entity was sent that had moved since the snapshot before
 * @param movingBits all that those entities took, with their other columns and the bits that say which they are
 */
public record SnapshotFigures(long snapshots, long bits, long movingEntities, long movingBits) {}
