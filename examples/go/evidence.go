package main

import (
	"archive/zip"
	"crypto/ed25519"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math/bits"

	"golang.org/x/mod/sumdb/tlog"
)

// An auditLog has every node of the tree that an evidence file gives, by tlog's own numbering.
type auditLog struct {
	head         checkpoint
	nodes        map[int64]tlog.Hash
	size, pruned int64
}

// ReadHashes makes it a tlog.HashReader.
func (log *auditLog) ReadHashes(indexes []int64) ([]tlog.Hash, error) {
	hashes := make([]tlog.Hash, len(indexes))
	for i, index := range indexes {
		hash, isKnown := log.nodes[index]
		if !isKnown {
			return nil, errors.New("a hash that it takes lies inside a pruned stretch")
		}
		hashes[i] = hash
	}
	return hashes, nil
}

// add appends a whole subtree, and each node that this completes. A leaf is a subtree of one.
func (log *auditLog) add(hash tlog.Hash, leaves int64) error {
	if leaves <= 0 || leaves&(leaves-1) != 0 || log.size%leaves != 0 || leaves > log.head.N-log.size {
		return fmt.Errorf("no subtree of %d leaves can follow the first %d of %d", leaves, log.size, log.head.N)
	}
	level, place := bits.TrailingZeros64(uint64(leaves)), log.size/leaves
	log.nodes[tlog.StoredHashIndex(level, place)] = hash
	for place%2 == 1 {
		hash = tlog.NodeHash(log.nodes[tlog.StoredHashIndex(level, place-1)], hash)
		level, place = level+1, place/2
		log.nodes[tlog.StoredHashIndex(level, place)] = hash
	}
	log.size += leaves
	return nil
}

func (log *auditLog) addLines(file io.Reader) error {
	for lines := json.NewDecoder(file); ; {
		var line struct {
			Leaf   []byte
			Hash   *tlog.Hash
			Leaves int64
		}
		err := lines.Decode(&line)
		switch {
		case err == io.EOF:
			return nil
		case err != nil:
		case line.Leaf != nil && line.Hash == nil:
			err = log.add(tlog.RecordHash(line.Leaf), 1)
		case line.Leaf == nil && line.Hash != nil:
			err = log.add(*line.Hash, line.Leaves)
			log.pruned += line.Leaves
		default:
			err = errors.New("a line is neither a leaf nor a subtree")
		}
		if err != nil {
			return err
		}
	}
}

// checkEvidence checks that the file's leaves are those that its checkpoint signs.
func checkEvidence(path string, key ed25519.PublicKey) (*auditLog, error) {
	archive, err := zip.OpenReader(path)
	if err != nil {
		return nil, err
	}
	defer archive.Close()
	if len(archive.File) != 2 {
		return nil, errors.New("evidence has the files checkpoint and log.jsonl, and no others")
	}
	head, err := readCheckpoint(path, key)
	if err != nil {
		return nil, err
	}
	file, err := archive.Open("log.jsonl")
	if err != nil {
		return nil, err
	}
	defer file.Close()

	log := &auditLog{head: head, nodes: map[int64]tlog.Hash{}}
	if err := log.addLines(file); err != nil {
		return nil, err
	}
	if log.size != head.N {
		return nil, fmt.Errorf("the checkpoint signs %d leaves, and the file has %d", head.N, log.size)
	}
	root, err := tlog.TreeHash(log.size, log)
	if err == nil && root != head.Hash {
		err = errors.New("the leaves do not give the root that the checkpoint signs")
	}
	return log, err
}

// checkBeginsWith makes the consistency proof between two checkpoints, and checks it.
func (log *auditLog) checkBeginsWith(earlier checkpoint) error {
	if earlier.N > log.head.N {
		return log.disagreement(earlier, errors.New("the evidence has fewer"))
	}
	proof, err := tlog.ProveTree(log.head.N, earlier.N, log)
	if err == nil {
		err = tlog.CheckTree(proof, log.head.N, log.head.Hash, earlier.N, earlier.Hash)
	}
	if err != nil {
		return log.disagreement(earlier, err)
	}
	return nil
}

func (log *auditLog) disagreement(earlier checkpoint, cause error) error {
	if earlier.origin != log.head.origin {
		cause = fmt.Errorf("%w; those are of the log %s, so look for a store.restore leaf", cause, earlier.origin)
	}
	return fmt.Errorf("no consistency with the %d leaves that were signed earlier: %w", earlier.N, cause)
}
