//! The addresses that go into an invitation. They are read from the interfaces; nothing is sent.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

use crate::link::{Address, Advertised, MOST_ADDRESSES};

/// How the names begin of interfaces that lead only to this machine's own containers and guests.
const INWARD: [&str; 6] = ["docker", "br-", "virbr", "vmnet", "lxc", "podman"];

pub fn addresses_to_give(listening: SocketAddr, advertised: Option<&Advertised>) -> Vec<Address> {
    if let Some(advertised) = advertised {
        return vec![Address {
            machine: advertised.machine.clone(),
            port: advertised.port.unwrap_or(listening.port()),
        }];
    }
    if !listening.ip().is_unspecified() {
        return vec![listening.into()];
    }
    let mut own = Vec::new();
    for interface in if_addrs::get_if_addrs().unwrap_or_default() {
        own.push((interface.ip(), interface.name));
    }
    let chosen = most_useful(own, listening.is_ipv6()).into_iter();
    chosen
        .map(|ip| SocketAddr::new(ip, listening.port()).into())
        .collect()
}

/// One address of each family from each interface, as many as fit. With none, it is the loopback.
fn most_useful(own: Vec<(IpAddr, String)>, has_ipv6: bool) -> Vec<IpAddr> {
    let mut usable: Vec<(IpAddr, String)> = Vec::new();
    for (ip, name) in own {
        let is_second = |(other, its_name): &(IpAddr, String)| {
            *its_name == name && other.is_ipv6() == ip.is_ipv6()
        };
        if leads_out(ip) && (has_ipv6 || ip.is_ipv4()) && !usable.iter().any(is_second) {
            usable.push((ip, name));
        }
    }
    let is_inward = |name: &str| INWARD.iter().any(|start| name.starts_with(start));
    if usable.iter().any(|(_, name)| !is_inward(name)) {
        usable.retain(|(_, name)| !is_inward(name));
    }
    usable.sort_by_key(|(ip, _)| ip.is_ipv6());
    let chosen: Vec<IpAddr> = usable
        .into_iter()
        .map(|(ip, _)| ip)
        .take(MOST_ADDRESSES)
        .collect();
    if chosen.is_empty() {
        return vec![Ipv4Addr::LOCALHOST.into()];
    }
    chosen
}

fn leads_out(ip: IpAddr) -> bool {
    // Such an address means nothing without the name of the friend's own interface.
    let is_link_local = matches!(ip, IpAddr::V6(ip) if ip.is_unicast_link_local());
    !ip.is_loopback() && !is_link_local
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::words::joined;

    fn chosen(own: &[(&str, &str)], has_ipv6: bool) -> String {
        let own = own
            .iter()
            .map(|(ip, name)| (ip.parse().unwrap(), name.to_string()));
        joined(most_useful(own.collect(), has_ipv6), " ")
    }

    #[test]
    fn a_laptop_gives_its_network_and_its_vpn() {
        let laptop = [
            ("127.0.0.1", "lo"),
            ("172.17.0.1", "docker0"),
            ("2001:db8::1", "wlan0"),
            ("2001:db8::2", "wlan0"),
            ("fe80::1", "wlan0"),
            ("192.168.1.5", "wlan0"),
            ("100.64.0.7", "wg0"),
        ];
        assert_eq!(chosen(&laptop, true), "192.168.1.5 100.64.0.7 2001:db8::1");
        assert_eq!(chosen(&laptop, false), "192.168.1.5 100.64.0.7");
    }

    #[test]
    fn a_machine_with_no_network_can_still_play_itself() {
        assert_eq!(chosen(&[("::1", "lo")], true), "127.0.0.1");
    }
}
